# Print the mean and then the median of n exam marks.
version: 2
input: |
  n
  a[n]
where: |
  1 <= n <= 10^4
  0 <= a <= 100
tolerance: 1e-4
solution: solution.cpp
