function visit(floor) {
  console.log('in', room);
  var room = floor * 100;
  if (floor === 1) visit(2);
  console.log('out', room);
}

visit(1);
