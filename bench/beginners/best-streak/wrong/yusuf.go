package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	reader := bufio.NewReader(os.Stdin)
	var t int
	fmt.Fscan(reader, &t)
	for ; t > 0; t-- {
		var n int
		fmt.Fscan(reader, &n)
		var jumlah int64 = 0
		var terbaik int64 = -2000000000
		for i := 0; i < n; i++ {
			var x int64
			fmt.Fscan(reader, &x)
			jumlah += x
			if jumlah > terbaik {
				terbaik = jumlah
			}
			if x < 0 {
				jumlah = 0
			}
		}
		fmt.Println(terbaik)
	}
}
