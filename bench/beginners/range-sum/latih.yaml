# For each query l r, print the sum of the array from position l to position r.
version: 2
input: |
  n q
  a[n]
  repeat q: l r
where: |
  1 <= n <= 10^5
  1 <= q <= 5*10^4
  1 <= a <= 10^9
  1 <= l <= r <= n
solution: solution.cpp
