const key = `muster/${document.body.dataset.key}`;
const inputs = [...document.querySelectorAll("input")];
const isBox = (input) => input.type === "checkbox";
const reset = document.getElementById("reset");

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
  localStorage.setItem(key, JSON.stringify(Object.fromEntries(values.filter(([, value]) => value))));
}

addEventListener("input", ({ target }) => {
  if (target.matches(".count")) count(target);
  save();
});

reset.hidden = false;
reset.addEventListener("click", () => {
  if (!confirm(reset.dataset.ask)) return;
  for (const box of inputs.filter(isBox)) box.checked = false;
  save();
});

// A viewer without scripts or storage stops before the last line, and so keeps the notice.
const saved = JSON.parse(localStorage.getItem(key) ?? "{}");
for (const field of inputs.filter((input) => !isBox(input))) field.value = saved[field.name] ?? field.value;
document.querySelectorAll(".count").forEach(count);
for (const box of inputs.filter(isBox)) box.checked = saved[box.name] === true;
document.getElementById("forgetful").hidden = true;
