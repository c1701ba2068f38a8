# Given n pupils and m friendships, print the number of friend groups and the size of the largest.
version: 2
input: |
  n m
  repeat m: u v
where: |
  1 <= n <= 500
  0 <= m <= min(n*(n-1)/2, 2000)
  u v is simple on n
solution: solution.cpp
