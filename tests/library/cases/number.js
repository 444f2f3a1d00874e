// host: node
// Numbers to text and back, and Math.
function show(compute) {
  try {
    console.log(compute());
  } catch (error) {
    console.log(`${error.name}: ${error.message}`);
  }
}
show(() => [1e21, 1e23, 1e-7, 0.1 + 0.2, 5e-324, 2 ** 53, -0, 123456789012345680000, 1 / 3, 0.000001]);
show(() => [(1.005).toFixed(2), (2.5).toFixed(0), (-1.5).toFixed(0), (1e21).toFixed(1), (0).toFixed(2), (-0.001).toFixed(1), NaN.toFixed(1)]);
show(() => [(123.456).toPrecision(4), (0.00001).toPrecision(1), (1e5).toPrecision(2), (12345).toExponential(1), (12345).toExponential()]);
show(() => [(255).toString(16), (0.5).toString(2), (-35).toString(36), (0.1).toString(2), (1e21).toString(16)]);
show(() => ['', ' 12 ', '1e3', '0x1f', '0b11', '0o7', '-0x1', '1.', '.5', '.', '1_0', '12px', '-Infinity', 'infinity', '+1', '1e', '010', '-'].map(Number));
show(() => [parseInt('12px'), parseInt('0x1f'), parseInt('-0x1f'), parseInt('1f', 16), parseInt('0x1f', 16), parseInt('0b1'), parseInt('1.9'), parseInt(''), parseInt(5e-7), parseInt('0x1', 10)]);
show(() => [['1', '2', '3'].map(parseInt), parseFloat('1.5e2x'), parseFloat('.5.'), parseFloat('0x1'), parseFloat('1e'), parseFloat('Infinityx'), parseFloat('x')]);
show(() => [Number.isInteger(1), Number.isSafeInteger(2 ** 53), Number.EPSILON, Number.MAX_SAFE_INTEGER, Number.parseFloat === parseFloat]);
show(() => [Math.trunc(-1.5), Math.sign(-2), Math.cbrt(27), Math.hypot(3, 4), Math.log2(8), Math.log10(1000), Math.fround(0.1), Math.clz32(1), Math.imul(-1, 8)]);
show(() => [Math.round(-0.5), Math.round(2.5), Math.max(), Math.min(0, -0), Math.sinh(0), Math.tanh(Infinity), Math.expm1(0), 1 ** Infinity, String(Math)]);
show(() => [(1234567.891).toLocaleString(), (0.9996).toLocaleString('en-US'), (5).toLocaleString('en-US', { minimumIntegerDigits: 2 }), (1e-9).toLocaleString()]);
show(() => [(-1234.5).toLocaleString('en-US', { style: 'currency', currency: 'USD' }), (0.256).toLocaleString('en-US', { style: 'percent' })]);
show(() => [(1.005).toLocaleString(undefined, { maximumFractionDigits: 2 }), (1099.9999).toLocaleString(), [1000, 2].toLocaleString()]);
show(() => (1).toFixed(101));
show(() => (1).toString(1));
show(() => (1).toPrecision(0));
