import "fmt"

func hanoi(disks, from, to int) [][]int {
	if disks == 0 {
		return nil
	}
	moves := append(hanoi(disks-1, from, 6-from-to), []int{from, to})
	return append(moves, hanoi(disks-1, 6-from-to, to)...)
}

func solution(n int) [][]int { return hanoi(n, 1, 3) }

func main() { fmt.Println(solution(2)) }
