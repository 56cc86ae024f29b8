// Each store lands just beyond the room that the last one made. Kept dense, a hundred such arrays would fill any heap.
const arrays = Array.from({ length: 100 }, () => {
  const array = [];
  for (let index = 0; index < 1e8; index += (index >> 1) + 500) array[index] = 0.5;
  return array;
});
for (const array of arrays) assertEquals(Object.keys(array).length, 29);
