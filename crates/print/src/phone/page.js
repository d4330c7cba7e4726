const key = `muster/${document.body.dataset.key}`;
const inputs = [...document.querySelectorAll("input[name]")];
const isBox = (input) => input.type === "checkbox";
const reset = document.getElementById("reset");
const round = document.getElementById("round");
const search = document.getElementById("search");
const all = (selector, within = document) => [...within.querySelectorAll(selector)];
const untick = (selector, within) => all(`${selector} input`, within).forEach((box) => (box.checked = false));

// Once the player has typed an unknown number of boxes, that many are shown.
function count(field) {
  const wanted = Math.min(Number.parseInt(field.value, 10), 99);
  const boxes = [...field.parentElement.querySelectorAll("label")];
  while (boxes.length < wanted) {
    const box = boxes[0].cloneNode(true);
    const name = `${field.name}/${boxes.length + 1}`;
    Object.assign(box.firstChild, { name, checked: false });
    box.firstChild.setAttribute("aria-label", `${field.getAttribute("aria-label")} ${boxes.length + 1}`);
    inputs.push(box.firstChild);
    boxes.unshift(field.insertAdjacentElement("afterend", box));
  }
  boxes.reverse().forEach((box, index) => {
    box.hidden = wanted > 0 && index >= wanted;
    box.lastChild.textContent = wanted > 0 ? index + 1 : "";
  });
}

function save() {
  const values = inputs.map((input) => [input.name, isBox(input) ? input.checked : input.value]);
  values.push(["round", round.firstElementChild.textContent]);
  summarise();
  localStorage.setItem(key, JSON.stringify(Object.fromEntries(values.filter(([, value]) => value))));
}

// A tap on a box of health or AP ticks all those before it, and frees all those after. As at the
// Table, a box of health further down is what he has left, and so stays free.
function fill(box) {
  const boxes = all("label:not([hidden]) input", box.closest("fieldset"));
  const at = boxes.indexOf(box);
  if (box.closest(".health") && boxes[at - 1]?.checked === false) box.checked = false;
  boxes.forEach((own, index) => (own.checked = index === at ? box.checked : index < at));
}

// Each fighter's line of the overview: what he has left, and the states that he is in.
function summarise() {
  for (const link of all("#overview a")) {
    const card = document.querySelector(link.hash);
    const tracks = all(".health, .actions", card).filter((own) => own.querySelector(".count")?.value !== "");
    const left = (track) => all("label:not([hidden]) input:not(:checked)", track).length;
    const held = all(".states input", card).filter((own) => (isBox(own) ? own.checked : own.value > 0));
    const states = held.map((own) => own.parentElement.textContent + (isBox(own) ? "" : own.value));
    const figures = tracks.map((own) => `${own.firstChild.textContent}\u00a0${left(own)}`);
    link.lastChild.textContent = [...figures, ...states].join(" · ");
    link.classList.toggle("done", card.querySelector(".acted :checked") !== null);
    link.classList.toggle("out", tracks.some((own) => own.matches(".health") && left(own) === 0));
    for (const note of all(".states i", card)) note.textContent = states.join(", ");
  }
}

function filter() {
  const fold = (text) => text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase().replace(/[^\p{L}\d]+/gu, " ");
  const words = fold(search.value).split(/\s+/).filter(Boolean);
  const holds = (rule, word) => ` ${rule.dataset.words} ${fold(rule.textContent)}`.includes(` ${word}`);
  for (const rule of all(".rule")) rule.hidden = !words.every((word) => holds(rule, word));
  document.getElementById("nothing").hidden = all(".rule:not([hidden])").length > 0;
  for (const chapter of all("#aid details")) {
    chapter.hidden = !chapter.querySelector(".rule:not([hidden])");
    chapter.open = words.length > 0;
  }
}

addEventListener("input", ({ target }) => {
  if (target === search) return filter();
  if (target.matches(".count")) count(target);
  if (target.matches(":is(.health, .actions) label input")) fill(target);
  if (target.matches(".acted :checked")) untick(":is(.actions, .mastery) label", target.closest("article"));
  save();
});

round.addEventListener("click", ({ detail }) => {
  if (detail > 1) return;
  round.firstElementChild.textContent++;
  untick(".acted");
  save();
});

for (const control of [reset, round, search]) if (control) control.hidden = false;
reset.addEventListener("click", () => {
  if (!confirm(reset.dataset.ask)) return;
  for (const box of inputs.filter(isBox)) box.checked = false;
  for (const tally of all(".tally input")) tally.value = "";
  round.firstElementChild.textContent = 1;
  save();
});

// A viewer without scripts or storage stops before the last line, and so keeps the notice.
const saved = JSON.parse(localStorage.getItem(key) ?? "{}");
for (const field of inputs.filter((input) => !isBox(input))) field.value = saved[field.name] ?? field.value;
document.querySelectorAll(".count").forEach(count);
for (const box of inputs.filter(isBox)) box.checked = saved[box.name] === true;
round.firstElementChild.textContent = saved.round ?? 1;
summarise();
document.getElementById("forgetful").hidden = true;
