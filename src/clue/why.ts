// The idea behind each edit: the step between the line and the change itself.

import type { Phrase } from "../base/phrase.js";

/** Each is true of every form of its edit, and does not say what to type. */
export const WHY = {
  "comparison-boundary": {
    en: "Two values can be exactly equal, as at the first or last step of a loop, and a comparison has to decide that case too.",
    id: "Dua nilai bisa tepat sama, misalnya di langkah pertama atau terakhir perulangan, dan perbandingan juga harus menangani keadaan itu.",
  },
  "wrong-comparison": {
    en: "A comparison splits all values in two. Try it on one that is smaller, one that is equal and one that is larger.",
    id: "Perbandingan membagi semua nilai menjadi dua kelompok. Coba dengan nilai yang lebih kecil, yang sama, dan yang lebih besar.",
  },
  "wrong-arithmetic": {
    en: "Each operator stands for one step of the reasoning. Work the line out on the failing input, and compare it with what you would do on paper.",
    id: "Tiap operator mewakili satu langkah hitungan. Hitung baris itu dengan masukan yang salah tadi, lalu bandingkan dengan caramu di kertas.",
  },
  "and-or": {
    en: "Sometimes everything must hold, and sometimes one thing is enough. The two differ when only a part is true.",
    id: "Kadang semua syarat harus terpenuhi, kadang satu saja cukup. Bedanya terlihat saat hanya sebagian yang benar.",
  },
  "min-max": {
    en: "Of several values, only one end is the one that you want. Ask whether larger or smaller is better here.",
    id: "Dari beberapa nilai, hanya salah satu ujung yang kamu perlukan. Pikirkan, di sini yang dicari lebih besar atau lebih kecil.",
  },
  "wrong-jump": {
    en: "Going on, skipping one round, leaving a loop and ending altogether are four different things.",
    id: "Lanjut seperti biasa, melewati satu putaran, keluar dari perulangan, dan berhenti sama sekali adalah empat hal yang berbeda.",
  },
  "if-while": {
    en: "Some steps happen at most once, and some must repeat until their condition no longer holds.",
    id: "Ada langkah yang paling banyak terjadi sekali, dan ada yang harus diulang sampai syaratnya tidak berlaku lagi.",
  },
  "library-name": {
    en: "The library has names that do nearly the same, and differ in a detail. Check exactly what each one on the line does.",
    id: "Di library ada nama-nama yang kerjanya mirip, tetapi berbeda di hal kecil. Periksa apa persisnya yang dilakukan tiap nama di baris itu.",
  },
  "assign-or-update": {
    en: "A variable can be given a new value, or build on its old one. Ask whether what it held before should still count.",
    id: "Variabel bisa diisi nilai baru, atau melanjutkan nilai lamanya. Pikirkan apakah isi sebelumnya masih perlu dihitung.",
  },
  "assign-or-compare": {
    en: "Storing a value and comparing two values look alike, and the compiler accepts either in the other's place.",
    id: "Mengisi nilai dan membandingkan nilai tampak mirip, dan compiler tidak menolak kalau keduanya tertukar.",
  },
  "letter-case": {
    en: "To a computer, a capital letter and a small one are different characters.",
    id: "Bagi komputer, huruf besar dan huruf kecil adalah karakter yang berbeda.",
  },
  "wrong-text": {
    en: "A text must match letter for letter, and belong to the case that it stands in. Compare it with the statement.",
    id: "Teks harus sama huruf demi huruf, dan sesuai dengan keadaannya. Cocokkan dengan soal.",
  },
  prompt: {
    en: "A judge reads all that is printed as the answer, including words that are meant for a person.",
    id: "Judge menganggap semua yang tercetak sebagai jawaban, termasuk kata-kata yang ditujukan untuk manusia.",
  },
  "wrong-format": {
    en: "scanf and printf follow their format exactly, whatever the variables and the input really hold.",
    id: "scanf dan printf mengikuti formatnya apa adanya, apa pun tipe variabel dan isi masukan yang sebenarnya.",
  },
  "scanf-text": {
    en: "Whatever else a format of scanf holds, the input must hold too. Where it does not, reading stops.",
    id: "Teks lain di dalam format scanf harus ada juga di masukan. Kalau tidak ada, pembacaan berhenti.",
  },
  padding: {
    en: "A number can be filled out to a width, with spaces or with zeros. Compare one of a single digit with the right output.",
    id: "Bilangan bisa dicetak dengan lebar tertentu, diisi spasi atau nol. Bandingkan bilangan satu angka dengan keluaran yang benar.",
  },
  "loop-range": {
    en: "Write down the first and the last value that the loop takes, and the ones that it should take.",
    id: "Tuliskan nilai pertama dan terakhir yang dilalui perulangan itu, lalu bandingkan dengan yang seharusnya.",
  },
  "index-or-element": {
    en: "Where something is in an array, and what is stored there, are two different numbers.",
    id: "Posisi di dalam array dan isi di posisi itu adalah dua bilangan yang berbeda.",
  },
  "closing-brace": {
    en: "Braces decide what is repeated or skipped together. Ask how often, and when, each statement should run.",
    id: "Kurung kurawal menentukan apa yang diulang atau dilewati bersama. Pikirkan kapan dan berapa kali tiap perintah harus dijalankan.",
  },
  "too-few-decimals": {
    en: "A number is rounded when it is printed, so a right value can still come out too coarse.",
    id: "Bilangan dibulatkan saat dicetak, jadi nilai yang benar pun bisa tercetak kurang teliti.",
  },
  separator: {
    en: "A judge tells answers apart only by the spaces and line ends between them.",
    id: "Judge membedakan jawaban hanya dari spasi dan pergantian baris di antaranya.",
  },
  "wrong-variable": {
    en: "Variables are easy to mix up, and the program runs all the same. Say what each one on the line stands for.",
    id: "Variabel mudah tertukar, dan program tetap berjalan. Sebutkan arti tiap variabel di baris itu.",
  },
  "swapped-variables": {
    en: "The place of a variable gives it its role, as with a row and a column. A mix-up stays hidden while the two are equal.",
    id: "Letak variabel menentukan perannya, seperti baris dan kolom. Kalau tertukar, itu tidak terlihat selama nilainya sama.",
  },
  "integer-division": {
    en: "Whole-number division drops the fraction, and real division keeps it but is not exact. They are not interchangeable.",
    id: "Pembagian bulat membuang pecahan, sedangkan pembagian real menyimpannya tetapi tidak eksak. Keduanya tidak bisa saling menggantikan.",
  },
  rounding: {
    en: "When a result is not whole, it matters which way it is rounded. Try one case that comes out even and one that does not.",
    id: "Kalau hasilnya tidak bulat, arah pembulatan jadi penting. Coba satu kasus yang hasilnya pas dan satu yang bersisa.",
  },
  negation: {
    en: "A condition or a value can say the very opposite of what is meant. Read the line aloud with the failing input's values.",
    id: "Kondisi atau nilai bisa berarti kebalikan dari yang dimaksud. Baca baris itu dengan nilai dari masukan yang salah tadi.",
  },
  "negative-value": {
    en: "A computed value can fall below zero, even where what it stands for cannot.",
    id: "Hasil hitungan bisa kurang dari nol, padahal besaran yang diwakilinya tidak mungkin negatif.",
  },
  brackets: {
    en: "An expression is worked out by its brackets and the ranks of its operators, which may not be the order in your head.",
    id: "Ekspresi dihitung menurut tanda kurung dan prioritas operatornya, yang belum tentu sama dengan urutan di pikiranmu.",
  },
  "caret-power": {
    en: "^ works on the bits of a number. It does not mean what it means in mathematics.",
    id: "^ bekerja pada bit-bit bilangan. Artinya tidak sama dengan di matematika.",
  },
  "narrow-arithmetic": {
    en: "Arithmetic on ints is done as an int, and overflows past about 2 billion, even if the result is then stored in a wider type.",
    id: "Hitungan antar-int dikerjakan sebagai int, dan overflow di atas sekitar 2 miliar, walaupun hasilnya lalu disimpan di tipe yang lebih besar.",
  },
  "real-for-integer": {
    en: "A real number is not an integer, even when its value is whole: it is rounded and printed in its own way.",
    id: "Bilangan real berbeda dari bilangan bulat, walaupun nilainya bulat: cara pembulatan dan pencetakannya lain.",
  },
  "text-for-number": {
    en: 'Input comes as text, and texts do not behave like numbers: "10" is less than "9", and "1" + "2" is "12".',
    id: 'Masukan dibaca sebagai teks, dan teks tidak berlaku seperti bilangan: "10" lebih kecil dari "9", dan "1" + "2" menjadi "12".',
  },
  "printed-list": {
    en: "Printing a list shows more than the answers, such as its brackets or a place that is not used.",
    id: "Mencetak list bisa menampilkan lebih dari jawabannya, misalnya tanda kurungnya atau elemen yang tidak terpakai.",
  },
  "scanf-address": {
    en: "scanf must be told where a variable is, and not what it holds.",
    id: "scanf perlu tahu letak variabelnya, bukan isinya.",
  },
  "object-equality": {
    en: "In Java, two objects can hold the same thing and still not be the same object.",
    id: "Di Java, dua objek bisa sama isinya tetapi tetap bukan objek yang sama.",
  },
  "number-off-by-one": {
    en: "A start, an end or a count is easily one out. Check each number on the line against the smallest case.",
    id: "Nilai awal, batas akhir, atau hitungan mudah meleset satu. Periksa tiap bilangan di baris itu dengan kasus terkecil.",
  },
  "wrong-number": {
    en: "Every fixed number in a program needs a reason. Check each one on the line against the statement.",
    id: "Tiap bilangan tetap dalam program harus ada dasarnya. Cocokkan tiap bilangan di baris itu dengan soal.",
  },
  "number-or-variable": {
    en: "Some values change with the input or the loop, and some never do. Ask which each one on the line should be.",
    id: "Ada nilai yang berubah mengikuti masukan atau perulangan, dan ada yang selalu tetap. Pikirkan mana yang seharusnya untuk tiap nilai di baris itu.",
  },
  "starting-value": {
    en: "A value that stands for 'nothing yet' or 'no limit' must not get in the way of any real one, however large or negative.",
    id: "Nilai yang berarti 'belum ada' atau 'tak terbatas' tidak boleh mengalahkan nilai yang sebenarnya, sebesar atau senegatif apa pun itu.",
  },
  "missing-remainder": {
    en: "Sums and products keep growing. Where the answer is a remainder, every step has to keep them small.",
    id: "Hasil tambah dan kali terus membesar. Kalau jawabannya berupa sisa bagi, tiap langkah harus menjaganya tetap kecil.",
  },
  "incomplete-condition": {
    en: "A condition can be right for the usual case and overlook a special one. Ask what is special about the failing input.",
    id: "Kondisi bisa benar untuk kasus biasa tetapi melewatkan kasus khusus. Cari apa yang istimewa dari masukan yang salah tadi.",
  },
  "needless-condition": {
    en: "A condition decides whether a step is done. Ask whether the statement really makes that step depend on it.",
    id: "Kondisi menentukan apakah suatu langkah dijalankan. Periksa apakah menurut soal langkah itu memang bergantung padanya.",
  },
  "off-by-one": {
    en: "Counting from 0 or from 1, and with or without the last one, gives results that differ by one. Try the smallest case.",
    id: "Menghitung dari 0 atau dari 1, dengan atau tanpa yang terakhir, hasilnya berselisih satu. Coba kasus terkecil.",
  },
  "extra-term": {
    en: "Every part of an expression changes its result, so each needs a reason in the statement.",
    id: "Tiap bagian ekspresi memengaruhi hasilnya, jadi masing-masing harus ada dasarnya di soal.",
  },
  "overwritten-best": {
    en: "The latest value is not always the best one. Ask what happens when a worse one comes after a better one.",
    id: "Nilai terakhir belum tentu yang terbaik. Pikirkan apa yang terjadi kalau nilai yang lebih buruk datang setelah yang lebih baik.",
  },
  "stray-print": {
    en: "A judge reads all that is printed as the answer, whatever it was printed for.",
    id: "Judge menganggap semua yang tercetak sebagai jawaban, apa pun tujuan mencetaknya.",
  },
  "extra-statement": {
    en: "A statement can undo or cut short the work of others. Ask what this one is for.",
    id: "Satu perintah bisa merusak atau memotong kerja perintah lain. Pikirkan untuk apa perintah itu ada.",
  },
  "statement-order": {
    en: "A statement sees the values as they are at that moment, before the later ones have run.",
    id: "Perintah memakai nilai variabel pada saat itu juga, sebelum perintah sesudahnya dijalankan.",
  },
  "unprinted-answer": {
    en: "A value that is worked out or returned is lost unless something is done with it.",
    id: "Nilai yang dihitung atau dikembalikan fungsi akan hilang kalau tidak dipakai.",
  },
  "stray-semicolon": {
    en: "An if or a loop governs only the one statement that follows it, and a statement can be empty.",
    id: "if atau perulangan hanya mengatur satu perintah sesudahnya, dan perintah itu bisa saja kosong.",
  },
  else: {
    en: "Of chained branches only one runs, but separate ones can all run. Ask whether two cases can apply at once.",
    id: "Dari cabang yang berantai hanya satu yang dijalankan, sedangkan cabang yang terpisah bisa dijalankan semua. Pikirkan apakah dua keadaan bisa berlaku sekaligus.",
  },
  indentation: {
    en: "In Python, indentation decides which block a line belongs to, and so when and how often it runs.",
    id: "Di Python, indentasi menentukan sebuah baris ikut blok yang mana, jadi juga kapan dan berapa kali baris itu dijalankan.",
  },
  "missing-reset": {
    en: "A variable keeps its value from one round to the next, so what an earlier round left is still there.",
    id: "Variabel menyimpan nilainya dari satu putaran ke putaran berikutnya, jadi sisa putaran sebelumnya masih ada.",
  },
  "missing-exit": {
    en: "Printing an answer does not stop a program: it goes on with whatever comes next.",
    id: "Mencetak jawaban tidak menghentikan program: perintah sesudahnya tetap dijalankan.",
  },
  "narrow-type": {
    en: "Each type holds only so much: an int has no fraction and ends near 2 billion, and a float keeps about 7 digits.",
    id: "Tiap tipe ada batasnya: int tidak menyimpan pecahan dan hanya sampai sekitar 2 miliar, dan float hanya teliti sekitar 7 angka.",
  },
  "set-for-multiset": {
    en: "A set or a map keeps each key once, however often it is put in.",
    id: "set atau map hanya menyimpan tiap kunci satu kali, sesering apa pun dimasukkan.",
  },
  "passed-by-value": {
    en: "A function works on its own copy of an argument. Copying takes time, and changes to the copy are lost.",
    id: "Fungsi bekerja pada salinan argumennya. Menyalin butuh waktu, dan perubahan pada salinan itu akan hilang.",
  },
  "no-first-value": {
    en: "A local variable starts with whatever was in memory, which need not be 0.",
    id: "Variabel lokal awalnya berisi sisa isi memori, yang belum tentu 0.",
  },
  "short-array": {
    en: "An array must have room for the largest input, and one of size n has no place numbered n.",
    id: "Array harus cukup untuk masukan terbesar, dan array berukuran n tidak punya indeks n.",
  },
} satisfies Record<string, Phrase>;

export type EditName = keyof typeof WHY;

/** Closer words for one form of an edit, which is known by what it adds to the line. */
const FORMS: { edit: EditName; adds: RegExp; why: Phrase }[] = [
  {
    edit: "integer-division",
    adds: /\(double\)/,
    why: {
      en: "Dividing two integers drops the fraction, even if the result is then stored as a real number.",
      id: "Pembagian dua bilangan bulat membuang pecahannya, walaupun hasilnya lalu disimpan sebagai bilangan real.",
    },
  },
  {
    edit: "narrow-type",
    adds: /\b[lL]ong\b/,
    why: {
      en: "An int holds only up to about 2 billion. Work out how large the values can get.",
      id: "int hanya muat sampai sekitar 2 miliar. Hitung seberapa besar nilainya bisa menjadi.",
    },
  },
  {
    edit: "narrow-type",
    adds: /\bdouble\b/,
    why: {
      en: "A type decides how exact a value is: an integer keeps no fraction, and a float only about 7 digits.",
      id: "Tipe menentukan ketelitian nilai: bilangan bulat tidak menyimpan pecahan, dan float hanya teliti sekitar 7 angka.",
    },
  },
  {
    edit: "wrong-format",
    adds: / %c/,
    why: {
      en: "Reading a character takes the very next one, even a space or a line's end.",
      id: "Membaca satu karakter berarti mengambil karakter berikutnya, termasuk spasi atau pergantian baris.",
    },
  },
];

/** @param typed is the clue's first line, as the student wrote it. */
export function whyOf(
  { edit, mended }: { edit?: EditName; mended?: string },
  typed = "",
): Phrase | undefined {
  const isAdded = (text: RegExp): boolean =>
    mended !== undefined && mended.split(text).length > typed.split(text).length;
  const form = FORMS.find((one) => one.edit === edit && isAdded(one.adds));
  return form?.why ?? (edit && WHY[edit]);
}
