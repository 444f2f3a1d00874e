console.log('effect' as string);
