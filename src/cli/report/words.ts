import type { Catalogue } from "../../base/phrase.js";

export const words = {
  subtask: (id: number) => ({ en: `Subtask ${id}`, id: `Subsoal ${id}` }),
  notMeasured: { en: "memory not measured", id: "memori tidak diukur" },
  failedOn: (test: string) => ({ en: `failed on ${test}`, id: `gagal pada ${test}` }),
  score: (score: number, maxScore: number) => ({
    en: `score ${score}/${maxScore}`,
    id: `skor ${score}/${maxScore}`,
  }),
  testsRun: (count: number) => ({
    en: `${count} test${count === 1 ? "" : "s"}`,
    id: `${count} kasus uji`,
  }),
  unchecked: (count: number) => ({
    en: `${count} answer${count === 1 ? "" : "s"} unchecked`,
    id: `${count} jawaban tidak diperiksa`,
  }),
  singleInput: { en: "on this one input", id: "pada satu masukan ini" },
  smallestInput: {
    en: "Smallest failing input found",
    id: "Masukan gagal terkecil yang ditemukan",
  },
  yourInput: { en: "Input", id: "Masukan" },
  failingTest: (test: string) => ({ en: `Input of test ${test}`, id: `Masukan kasus ${test}` }),
  savedAs: { en: "saved as", id: "disimpan di" },
  growth: { en: "How the time grew with N:", id: "Pertumbuhan waktu terhadap N:" },
  wrongAnswer: (position: number) => ({ en: `answer ${position}`, id: `jawaban ke-${position}` }),
  missingAnswer: (position: number) => ({
    en: `answer ${position} is missing`,
    id: `jawaban ke-${position} tidak ada`,
  }),
  extraAnswer: (position: number) => ({
    en: `there is no answer ${position}`,
    id: `tidak ada jawaban ke-${position}`,
  }),
} satisfies Catalogue;
