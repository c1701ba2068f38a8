import type { Catalogue, Phrase } from "../base/phrase.js";

/** "line 4", or "lines 4, 7 and 9". */
function named(lines: number[]): Phrase {
  const list = (and: string): string => lines.join(", ").replace(/, (\d+)$/, ` ${and} $1`);
  return { en: `line${lines.length > 1 ? "s" : ""} ${list("and")}`, id: `baris ${list("dan")}` };
}

export const words = {
  onLine: (line: number, says: Phrase) => ({
    en: `On line ${line}: ${says.en}`,
    id: `Di baris ${line}: ${says.id}`,
  }),
  lacksStatement: (line: number) => ({
    en: `A statement is missing at line ${line}.`,
    id: `Ada perintah yang kurang di baris ${line}.`,
  }),
  keepsValue: (line: number) => ({
    en: `A variable of line ${line} keeps what was put in it earlier.`,
    id: `Ada variabel di baris ${line} yang masih menyimpan isi sebelumnya.`,
  }),
  withheld: {
    en: "latih did not try small changes to this program, because it may change files or start other programs, and this computer has no sandbox to stop that. Take such code out, even if it is switched off, and latih will try them.",
    id: "latih tidak mencoba perubahan kecil pada programmu, karena programmu mungkin mengubah file atau menjalankan program lain, dan komputer ini tidak punya sandbox untuk mencegahnya. Hapus kode semacam itu, walaupun sedang tidak aktif, supaya latih bisa mencobanya.",
  },
  changeTo: (lines: number[]) => ({
    en: `${lines.length > 1 ? "a small change to each of" : "one small change to"} ${named(lines).en}`,
    id: `${lines.length > 1 ? "perubahan kecil" : "satu perubahan kecil"} di ${named(lines).id}`,
  }),
  changeToMany: (lines: number[]) => ({
    en: `small changes to ${named(lines).en}, and to others like them`,
    id: `perubahan kecil di ${named(lines).id}, serta baris lain yang serupa`,
  }),
  changeTwiceTo: (line: number) => ({
    en: `two small changes to line ${line}`,
    id: `dua perubahan kecil di baris ${line}`,
  }),
  changeToTwo: (line: number) => ({
    en: `one small change to the statement of line ${line} and what is next to it`,
    id: `satu perubahan kecil pada perintah di baris ${line} dan yang di dekatnya`,
  }),
  fixes: (change: Phrase, tests: number) => ({
    en: `With ${change.en}, the program passes all ${tests} tests that latih ran on it.`,
    id: `Dengan ${change.id}, programmu lolos ${tests} kasus uji yang dijalankan latih.`,
  }),
  fixesSoFar: (change: Phrase, tests: number) => ({
    en: `With ${change.en}, the program passes the ${tests} tests that latih had time for. It did not get to the largest inputs.`,
    id: `Dengan ${change.id}, programmu lolos ${tests} kasus uji yang sempat dijalankan latih. Masukan yang paling besar belum sempat dicoba.`,
  }),
  fixesButSlow: (change: Phrase) => ({
    en: `With ${change.en}, the program's answers are right as far as latih could test, but it is still too slow on large tests.`,
    id: `Dengan ${change.id}, jawaban programmu benar sejauh yang bisa diuji latih, tetapi masih terlalu lambat pada kasus besar.`,
  }),
  orElsewhere: (lines: number[]) => ({
    en: `Or the slip is on ${named(lines).en}: a change there passed some small tests too.`,
    id: `Bisa juga salahnya di ${named(lines).id}: perubahan di situ juga lolos beberapa kasus kecil.`,
  }),
  probablyOn: (line: number, reason: Phrase) => ({
    en: `The fault is probably on line ${line}, but latih is not sure. ${reason.en}`,
    id: `Salahnya kemungkinan di baris ${line}, tetapi latih belum yakin. ${reason.id}`,
  }),
  mendsPart: (mended: number, failing: number) => ({
    en: `Small changes there put right ${mended} of ${failing} failing small tests, but latih has not found the whole fix.`,
    id: `Perubahan-perubahan kecil di situ membetulkan ${mended} dari ${failing} kasus uji kecil yang gagal, tetapi latih belum menemukan perbaikan yang utuh.`,
  }),
  decidesOutput: (untouched: number) => ({
    en: `Changing that line changes the wrong output${untouched ? `, and spoils none of ${untouched} small tests that pass` : ""}.`,
    id: `Kalau baris itu diubah, keluaran yang salah ikut berubah${untouched ? `, sedangkan ${untouched} kasus uji kecil yang lolos tetap lolos` : ""}.`,
  }),
  strayText: (line: number, text: string) => ({
    en: `Line ${line} prints "${text}", which the right output does not have.`,
    id: `Baris ${line} mencetak "${text}", padahal itu tidak ada di keluaran yang benar.`,
  }),
  strayFormat: (line: number, sign: string) => ({
    en: `The scanf of line ${line} expects "${sign}" between values, and the input has none.`,
    id: `scanf di baris ${line} mengharapkan "${sign}" di antara nilai, padahal masukan tidak memuatnya.`,
  }),
  rightAlone: {
    en: "Each test case of this input is right when it runs alone. So something from one case is carried into the next.",
    id: "Tiap kasus di masukan ini benar kalau dijalankan sendiri. Jadi ada sisa dari satu kasus yang terbawa ke kasus berikutnya.",
  },
  wrapped: {
    en: "The printed number is the right one cut to 32 bits, which is all that an int holds.",
    id: "Bilangan yang dicetak adalah jawaban benar yang terpotong menjadi 32 bit, sebatas yang muat di int.",
  },
  endless: (line: number) => ({
    en: `The loop of line ${line} never ends on this input: it comes back to where it was, with nothing changed that could stop it.`,
    id: `Perulangan di baris ${line} tidak pernah berhenti pada masukan ini: keadaannya berulang, dan tidak ada perubahan yang bisa menghentikannya.`,
  }),
  slowLoop: (line: number) => ({
    en: `The program spends its time in the loop of line ${line}. That loop may never end, or the method may be too slow.`,
    id: `Waktu programmu habis di perulangan baris ${line}. Mungkin perulangan itu tidak pernah berhenti, atau caranya terlalu lambat.`,
  }),
  busiest: (line: number) => ({
    en: `Most of its steps are in the loop of line ${line}.`,
    id: `Sebagian besar langkahnya ada di perulangan baris ${line}.`,
  }),
  cutShort: {
    en: "latih ran out of time before it had tried every small change, so there may be one that it missed.",
    id: "Waktu latih habis sebelum semua perubahan kecil dicoba, jadi mungkin ada yang terlewat.",
  },
} satisfies Catalogue;
