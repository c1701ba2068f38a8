import { findBuiltIn } from "../../problems/built-in.js";
import type { BuiltInProblem } from "../../problems/problem.js";
import { element, say } from "./dom.js";
import { Editor } from "./editor.js";
import { answerPanel, methodPanel } from "./panels.js";
import type { Start } from "./start.js";
import { words } from "./words.js";

const start: Start = JSON.parse(document.getElementById("start")?.textContent ?? "");
const problem = findBuiltIn(start.problem) as BuiltInProblem;
const root = document.documentElement;
const systemIsDark = matchMedia("(prefers-color-scheme: dark)");

const title = element("h1");
const languageButton = element("button", { type: "button", id: "language" });
const themeButton = element("button", { type: "button", id: "theme" });
const [summary, statement, bounds] = [
  element("summary"),
  element("p"),
  element("p", { class: "muted" }),
];
const editor = new Editor(problem, start.input, draw);
const panels = [answerPanel(problem, start.index, draw), methodPanel(problem, draw)];

function setLight(isLight: boolean): void {
  root.classList.toggle("light", isLight);
  draw();
}

function otherLanguage(): string {
  return root.lang === "en" ? "id" : "en";
}

function draw(): void {
  title.textContent = say(problem.title);
  document.title = `${say(problem.title)} · latih`;
  languageButton.textContent = say(words.otherLanguage);
  languageButton.lang = otherLanguage();
  themeButton.textContent = say(root.classList.contains("light") ? words.dark : words.light);
  summary.textContent = say(words.statement);
  statement.textContent = say(problem.statement);
  bounds.textContent = problem.constraints.map(say).join("\n");
  editor.draw();
  for (const panel of panels) {
    panel.node.hidden = !editor.solved;
    if (editor.solved) panel.draw(editor.solved);
  }
}

languageButton.onclick = () => {
  root.lang = otherLanguage();
  draw();
};
themeButton.onclick = () => setLight(!root.classList.contains("light"));
systemIsDark.onchange = () => setLight(!systemIsDark.matches);
window.onresize = draw;

document.body.append(
  element(
    "header",
    {},
    title,
    element("div", { class: "controls" }, languageButton, themeButton),
    element("details", {}, summary, statement, bounds),
  ),
  element("main", {}, editor.node, ...panels.map(({ node }) => node)),
);
setLight(!systemIsDark.matches);
