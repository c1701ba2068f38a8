s = input().strip()
jumlah = {}
for huruf in s:
	if huruf in jumlah:
		jumlah[huruf] += 1
	else:
		jumlah[huruf] = 1
hasil = ""
for huruf in jumlah:
	hasil += huruf + str(jumlah[huruf])
print(hasil)
