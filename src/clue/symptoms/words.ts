import { type Catalogue, grouped } from "../../base/phrase.js";

export const words = {
  noOutput: {
    en: "The program prints nothing on this input. Check that it reaches a line that prints the answer.",
    id: "Program tidak mencetak apa pun untuk masukan ini. Pastikan program sampai ke baris yang mencetak jawaban.",
  },
  tooFew: (printed: number, expected: number) => ({
    en: `The program prints too few answers: ${grouped(printed).en} instead of ${grouped(expected).en}.`,
    id: `Jawaban yang dicetak kurang: hanya ${grouped(printed).id}, seharusnya ${grouped(expected).id}.`,
  }),
  tooMany: (printed: number, expected: number) => ({
    en: `The program prints too many answers: ${grouped(printed).en} instead of ${grouped(expected).en}. Everything that it prints counts as an answer.`,
    id: `Jawaban yang dicetak berlebih: ada ${grouped(printed).id}, seharusnya ${grouped(expected).id}. Semua yang dicetak dihitung sebagai jawaban.`,
  }),
  glued: {
    en: "The answers are right, but glued together. Print a space or a new line between them.",
    id: "Jawabannya benar, tetapi saling menempel. Cetak spasi atau baris baru di antaranya.",
  },
  letterCase: (printed: string, expected: string) => ({
    en: `Only capital and small letters differ: the program prints ${printed} where ${expected} is expected.`,
    id: `Bedanya hanya huruf besar dan kecil: program mencetak ${printed}, seharusnya ${expected}.`,
  }),
  tooFewDecimals: (printed: string, expected: string) => ({
    en: `The program prints too few digits after the decimal point: ${printed} where ${expected} is expected.`,
    id: `Angka di belakang koma kurang: program mencetak ${printed}, seharusnya ${expected}.`,
  }),
  printedList: {
    en: "The program prints a whole list, with its brackets and commas. Print only its elements, with spaces or new lines between them.",
    id: "Program mencetak list apa adanya, lengkap dengan kurung dan komanya. Cetak isinya saja, dipisahkan spasi atau baris baru.",
  },
} satisfies Catalogue;
