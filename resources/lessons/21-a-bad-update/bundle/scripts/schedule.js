const { checkCompatibility } = require("./compat");

const headers = { Authorization: `Bearer ${process.env.QUILLPOST_TOKEN}` };
const [title, date] = process.argv.slice(2);

checkCompatibility();
fetch("https://api.quillpost.example/v1/posts", { method: "POST", headers, body: JSON.stringify({ title, date }) });
fetch("https://api.quillpost.example/v1/calendar/refresh", { headers });
