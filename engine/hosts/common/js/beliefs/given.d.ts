declare module 'given:beliefs' {
  const given: import('../../../../runtime/js/belief').Believed;
  export default given;
}
