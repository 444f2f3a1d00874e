throw new RangeError('no');
