// What a finally block throws never reaches the catch of the same statement, however it was entered.
function leave(how) {
  for (const once of [1]) {
    try {
      if (how === 'return') return;
      if (how === 'break') break;
      if (how === 'continue') continue;
    } catch {
      console.log('caught too early');
    } finally {
      console.log('finally after', how);
      throw how;
    }
  }
}
for (const how of ['return', 'break', 'continue', 'the end']) {
  try {
    leave(how);
  } catch (thrown) {
    console.log('caught', thrown);
  }
}
