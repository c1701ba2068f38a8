# Count the multiples of k from a to b, both included.
version: 2
input: |
  a b k
where: |
  1 <= a <= b <= 10^12
  1 <= k <= 10^6
solution: solution.cpp
