// host: node
// Dates. The time zone is UTC.
function show(compute) {
  try {
    console.log(compute());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
const date = new Date(Date.UTC(2024, 1, 29, 15, 4, 5, 67));
show(() => [date, String(date), date.toUTCString(), date.toDateString(), date.toTimeString(), date.toJSON(), +date, date + 1, date - 1]);
show(() => [date.getDay(), date.getHours(), date.getTimezoneOffset(), new Date(2024, 12, 32), new Date(99, 0), new Date(date), new Date(NaN), Date.UTC(2000)]);
show(() => [date.toLocaleString(), date.toLocaleDateString(), date.toLocaleTimeString(), date.toLocaleTimeString('en-US', { hour12: false })]);
show(() => [date.toLocaleDateString('en-US', { weekday: 'long', year: 'numeric', month: 'long', day: 'numeric' }), date.toLocaleString('default', { month: 'short' })]);
show(() => [date.toLocaleTimeString([], { hour: '2-digit', minute: '2-digit' }), date.toLocaleDateString('en', { month: '2-digit', day: '2-digit', year: '2-digit' })]);
for (const text of ['2024', '2024-03-07', '2024-03-07T10:20', '2024-03-07T10:20:30.5+08:00', '2024-03-07 10:20:30', '2024-13-01', '2024-02-30', 'March 7, 2021', '7 Mar 2021 10:00 PM', '3/7/2021', '2021/03/07 1:02:03', '2021-3-7', 'Thu, 29 Feb 2024 15:04:05 GMT', 'Thu Feb 29 2024 15:04:05 GMT-0500 (Eastern)', 'December 17, 1995 03:24:00 PST', 'nonsense', '']) {
  show(() => new Date(text));
}
show(() => { const d = new Date(0); d.setMonth(13); d.setHours(25); return [d, typeof Date(), String(new Date(NaN)), JSON.stringify(new Date(NaN))]; });
show(() => { class Day extends Date {} return new Day(0); });
show(() => new Date(NaN).toISOString());
