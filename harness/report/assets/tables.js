// Makes every table's headings sort it. A cell's data-order, if it has one, stands for its text.
addEventListener("DOMContentLoaded", () => {
  const collator = new Intl.Collator("en", { numeric: true });

  /** @param {HTMLTableCellElement} a @param {HTMLTableCellElement} b @returns {number} */
  const compare = (a, b) =>
    a.dataset.order ? Number(a.dataset.order) - Number(b.dataset.order)
                    : collator.compare(a.textContent, b.textContent);

  /** @param {HTMLTableCellElement} heading @returns {void} */
  function sortBy(heading) {
    const body = heading.closest("table").tBodies[0], column = heading.cellIndex;
    const sign = heading.getAttribute("aria-sort") === "ascending" ? -1 : 1;

    for (const other of heading.parentElement.children) other.removeAttribute("aria-sort");
    heading.setAttribute("aria-sort", sign > 0 ? "ascending" : "descending");
    body.append(...[...body.rows].sort((a, b) => sign * compare(a.cells[column], b.cells[column])));
  }

  for (const heading of document.querySelectorAll(".scroll thead th")) {
    const button = document.createElement("button");

    button.append(...heading.childNodes);
    heading.append(button);
    heading.addEventListener("click", () => sortBy(heading));
  }
});

// Puts a search box above the students. A row stays if it has every word, whatever its accents.
addEventListener("DOMContentLoaded", () => {
  /** @param {string} text @returns {string} */
  const fold = (text) => text.normalize("NFD").replace(/[\p{M}\p{Cf}]/gu, "").toLowerCase();
  const section = document.getElementById("students");
  const rows = [...section.querySelectorAll("tbody tr")];
  const texts = rows.map((row) => fold([...row.cells].map((cell) => cell.textContent).join(" ")));
  const bar = document.createElement("p"), count = document.createElement("output");
  const box = Object.assign(document.createElement("input"), {
    type: "search", placeholder: "Name, id, verdict or reason", ariaLabel: "Search the students",
  });

  box.addEventListener("input", () => {
    const words = fold(box.value).split(/\s+/);

    rows.forEach((row, i) => (row.hidden = !words.every((word) => texts[i].includes(word))));
    count.value = box.value ? `${rows.filter((row) => !row.hidden).length} of ${rows.length}` : "";
  });
  bar.className = "search";
  bar.append(box, count);
  section.prepend(bar);
});
