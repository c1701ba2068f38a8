import type { Catalogue, Language, Phrase } from "../base/phrase.js";
import { printable, shorten } from "../base/printable.js";
import type { Row, Scoreboard } from "../classroom/grade/scoreboard.js";
import type { Clue } from "../clue/clue.js";
import { words as clueWords } from "../clue/words.js";
import type { Counterexample } from "../judge/counterexample.js";
import { describeFailure } from "../judge/describe-failure.js";
import { excerptOf, summaryOf } from "../judge/excerpt.js";
import type { Judgement } from "../judge/judge.js";
import { counterexampleWords, VERDICT_NAMES } from "../judge/words.js";
import { statementWords } from "../problems/describe.js";
import type { Problem } from "../problems/problem.js";
import { html, type Markup, wholePage } from "./html.js";

const words = {
  title: { en: "Class results", id: "Hasil kelas" },
  scoreboard: { en: "Scoreboard", id: "Papan skor" },
  rank: { en: "Rank", id: "Peringkat" },
  student: { en: "Student", id: "Siswa" },
  total: { en: "Total", id: "Total" },
  mistakes: { en: "Most common mistakes", id: "Kesalahan terbanyak" },
  noMistakes: { en: "No known mistake was recognised.", id: "Tidak ada kesalahan yang dikenali." },
  students: (count: number) => ({
    en: `${count} student${count === 1 ? "" : "s"}`,
    id: `${count} siswa`,
  }),
  details: { en: "What went wrong, student by student", id: "Rincian kesalahan tiap siswa" },
  notes: { en: "Notes", id: "Catatan" },
} satisfies Catalogue;

type Say = (phrase: Phrase) => string;

export function classPage(scoreboard: Scoreboard, language: Language): string {
  const say: Say = (phrase) => phrase[language];
  const section = (heading: Phrase, content: Markup): Markup =>
    html`<section><h2>${say(heading)}</h2>${content}</section>\n`;
  const failures = scoreboard.rows.flatMap((row, r) =>
    studentDetails(row, r, scoreboard.problems, say),
  );
  const notes = scoreboard.notes.map((note) => html`<li>${printable(say(note))}</li>`);
  const body = html`<main><h1>${say(words.title)}</h1>
${section(words.scoreboard, table(scoreboard, say))}
${notes.length > 0 ? section(words.notes, html`<ul>${notes}</ul>`) : ""}
${section(words.mistakes, commonMistakes(scoreboard, say))}
${failures.length > 0 ? section(words.details, html`${failures}`) : ""}
</main>`;
  return wholePage(language, `${say(words.title)} · latih`, "class.css", body);
}

function table({ problems, rows }: Scoreboard, say: Say): Markup {
  const cell = (judgement: Judgement | undefined, anchor: string): Markup => {
    if (!judgement) return html`<td class="muted">–</td>`;
    const { score, verdict } = judgement;
    if (verdict === "AC") return html`<td class="good">${score} <small>AC</small></td>`;
    return html`<td><a class="bad" href="#${anchor}">${score} <small>${verdict}</small></a></td>`;
  };
  const headings = [
    say(words.rank),
    say(words.student),
    ...problems.map(({ id }) => id),
    say(words.total),
  ];
  const lines = rows.map(
    ({ rank, student, judgements, total }, r) =>
      html`<tr><td>${rank}</td><th scope="row">${student}</th>${judgements.map((judgement, p) => cell(judgement, `s${r}-${p}`))}<td><strong>${total}</strong></td></tr>\n`,
  );
  return html`<div class="scroll" tabindex="0" role="group" aria-label="${say(words.scoreboard)}"><table>
<thead><tr>${headings.map((heading) => html`<th scope="col">${heading}</th>`)}</tr></thead>
<tbody>${lines}</tbody></table></div>`;
}

function commonMistakes({ problems, rows }: Scoreboard, say: Say): Markup {
  const tallies = problems.flatMap((problem, p) => {
    const made = rows.flatMap(({ student, judgements }) => {
      const mistake = judgements[p]?.mistake;
      return mistake ? [{ student, mistake }] : [];
    });
    const mistakes = new Map(made.map(({ mistake }) => [mistake.id, mistake]));
    return [...mistakes.values()].map((mistake) => ({
      problem,
      mistake,
      students: made.filter((one) => one.mistake.id === mistake.id).map(({ student }) => student),
    }));
  });
  if (tallies.length === 0) return html`<p>${say(words.noMistakes)}</p>`;
  const items = tallies
    .sort((a, b) => b.students.length - a.students.length)
    .map(
      ({
        problem,
        mistake,
        students,
      }) => html`<li><strong>${mistake.id}</strong> · ${problem.id} · ${say(words.students(students.length))}
<div class="share"><div style="width:${Math.round((100 * students.length) / rows.length)}%"></div></div>
<p>${say(mistake.advice)}</p><p class="muted">${students.join(", ")}</p></li>\n`,
    );
  return html`<ol>${items}</ol>`;
}

function studentDetails(
  { student, judgements }: Row,
  r: number,
  problems: Problem[],
  say: Say,
): Markup[] {
  return judgements.flatMap((judgement, p) => {
    if (!judgement || judgement.verdict === "AC") return [];
    const { verdict, score, maxScore, compilerOutput, counterexample, mistake, clue } = judgement;
    return html`<article id="s${r}-${p}"><h3>${student} · ${problems[p].id}</h3>
<p><span class="bad">${say(VERDICT_NAMES[verdict])}</span> · ${score}/${maxScore}${mistake ? html` · ${say(counterexampleWords.mistake)}: <strong>${mistake.id}</strong>` : ""}</p>
${compilerOutput ? html`<pre>${printable(shorten(say(compilerOutput), 1500))}</pre>` : ""}
${counterexample ? counterexampleDetails(counterexample, problems[p], say) : ""}
${clue ? clueDetails(clue, say) : ""}</article>\n`;
  });
}

function clueDetails({ line, says }: Clue, say: Say): Markup {
  const heading = say(line ? clueWords.lookAt(line.number) : clueWords.clue);
  const code = line ? html`<pre>${printable(shorten(line.text.trim(), 200))}</pre>` : "";
  return html`<p><strong>${heading}</strong></p>${code}<p>${says.map(say).join(" ")}</p>`;
}

function counterexampleDetails(counterexample: Counterexample, problem: Problem, say: Say): Markup {
  const { testName, outcome } = counterexample;
  const { inputLines, expected, actual, marked } = excerptOf(counterexample);
  const entry = (label: Phrase, content: Markup | string): Markup =>
    html`<dt>${say(label)}</dt><dd><pre>${content}</pre></dd>`;
  const tokens = (row: string[]): Markup | string =>
    row.length > 0
      ? html`${row.map((token, i) => (i === marked ? html`<mark>${token}</mark> ` : `${token} `))}`
      : say(counterexampleWords.nothing);
  const input = entry(
    statementWords.input,
    inputLines?.join("\n") ??
      say(counterexampleWords.largeInput(summaryOf(counterexample, problem.format), testName)),
  );
  const { objection } = outcome;
  if (outcome.verdict !== "WA")
    return html`<dl>${input}</dl><pre>${describeFailure(outcome, problem.limits).map(say).join("\n")}</pre>`;
  return html`<dl>${input}${entry(counterexampleWords.expected, tokens(expected))}${entry(counterexampleWords.printed, tokens(actual))}</dl>${objection && "reason" in objection ? html`<p>${say(counterexampleWords.checkerSays(objection.reason))}</p>` : ""}`;
}
