package main

import (
	"bufio"
	"fmt"
	"os"
)

func main() {
	in, out := bufio.NewReader(os.Stdin), bufio.NewWriter(os.Stdout)
	defer out.Flush()
	var n int
	fmt.Fscan(in, &n)
	heights, answers, stack := make([]int, n+1), make([]int64, n), []int{-1}
	for i := 0; i < n; i++ {
		fmt.Fscan(in, &heights[i])
	}
	heights[n] = n + 1
	for right := 0; right <= n; right++ {
		for top := len(stack) - 1; top > 0 && heights[stack[top]] < heights[right]; top-- {
			answers[stack[top]] = int64(stack[top]-stack[top-1]) * int64(right-stack[top])
			stack = stack[:top]
		}
		stack = append(stack, right)
	}
	for _, answer := range answers {
		fmt.Fprintln(out, answer)
	}
}
