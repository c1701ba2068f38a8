n = int(input())
nilai = sorted(map(int, input().split()))

rata2 = sum(nilai) / n
tengah = n // 2
if n % 2 == 1:
    median = nilai[tengah]
else:
    median = (nilai[tengah] + nilai[tengah + 1]) / 2

print("%.6f %.6f" % (rata2, median))
