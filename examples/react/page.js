const { createElement: h, useMemo } = require('react');
const { renderToString } = require('react-dom/server');

function Product({ product }) {
  return h('li', null, `${product.name}: ${product.price.toFixed(2)}`);
}

function Catalogue({ title, products }) {
  const cheapestFirst = useMemo(() => products.toSorted((a, b) => a.price - b.price), [products]);
  return h('main', null,
    h('h1', null, title),
    h('ul', null, cheapestFirst.map(product => h(Product, { key: product.name, product }))));
}

exports.render = (title, products) => renderToString(h(Catalogue, { title, products }));
