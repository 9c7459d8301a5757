const form = document.getElementById("filters");
const rows = [...document.querySelectorAll("#mistakes > li")];
function filter() {
  const chosen = [...form.querySelectorAll("select")].filter((menu) => menu.value);
  const query = form.querySelector("input").value.trim().toLowerCase();
  for (const row of rows) {
    const matches = chosen.every((menu) => row.dataset[menu.name] === menu.value);
    row.hidden = !(matches && row.textContent.toLowerCase().includes(query));
  }
  form.querySelector("output").value = `${rows.filter((row) => !row.hidden).length} of ${rows.length}`;
}
form.addEventListener("input", filter);
form.addEventListener("submit", (event) => event.preventDefault());
filter();
