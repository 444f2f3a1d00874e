let balance = 100;
const askBank = () => new Promise((go) => setTimeout(go, 100));

function deposit(name, amount) {
  navigator.locks.request('account', async function update() {
    const before = balance;
    console.log(name, 'reads', before);
    await askBank();
    balance = before + amount;
    console.log(name, 'writes', balance);
  });
}

deposit('Ada', 10);
deposit('Bob', 20);
