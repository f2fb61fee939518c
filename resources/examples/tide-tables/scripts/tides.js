// Prints the next high and low waters at a harbour.

const API = "https://api.tidetables.example/v1/tides";

async function tidesAt(harbour) {
  const headers = { "X-Api-Key": process.env.TIDETABLES_API_KEY };
  const reply = await fetch(`${API}?harbour=${encodeURIComponent(harbour)}`, { headers });
  if (!reply.ok) {
    throw new Error(`The service answered ${reply.status}`);
  }
  return reply.json();
}

tidesAt(process.argv[2]).then((tides) => {
  for (const { kind, time, metres } of tides) {
    console.log(`${time}  ${kind} water  ${metres.toFixed(1)} m`);
  }
});
