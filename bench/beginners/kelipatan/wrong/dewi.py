data = input().split()
a = int(data[0])
b = int(data[1])
k = int(data[2])

if k > b:
    print(0)
else:
    panjang = b - a + 1
    jawaban = panjang // k
    print(jawaban)
