#!/bin/sh
read -r n
previous=1 current=1 width=0
while [ "$width" -lt "$n" ]; do
    next=$(((4 * current - previous + 1000000007) % 1000000007))
    previous=$current current=$next width=$((width + 2))
done
echo $((n % 2 ? 0 : current))
