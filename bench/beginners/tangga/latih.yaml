# Count the ways to climb n stairs by 1, 2 or 3 at a time, modulo 1000000007.
version: 2
input: |
  n
where: |
  1 <= n <= 10^5
solution: solution.cpp
