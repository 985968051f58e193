package main

import "fmt"

func main() {
	var disks uint
	var k uint64
	fmt.Scan(&disks, &k)
	from, spare, to := 1, 2, 3
	for half := uint64(1) << (disks - 1); k != half; half /= 2 {
		if k < half {
			spare, to = to, spare
		} else {
			from, spare, k = spare, from, k-half
		}
	}
	fmt.Println(from, to)
}
