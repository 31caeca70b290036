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
