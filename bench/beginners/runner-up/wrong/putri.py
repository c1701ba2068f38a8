n = int(input())
angka = input().split()

# buang yang kembar
unik = list(set(angka))
unik.sort()

if len(unik) == 1:
    print("NONE")
else:
    print(unik[-2])
