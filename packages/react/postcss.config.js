import prefixSelector from 'postcss-prefix-selector';

// A rule in a layer loses to every unlayered rule of the host, and to our own reset.
const unlayer = { postcssPlugin: 'unlayer', AtRule: { layer: (rule) => rule.replaceWith(rule.nodes ?? []) } };

// Every rule, React Flow's too, is confined to our root element. The two ids, which nothing has, only add weight:
// our reset must outrank a host's `a:link` and `#app input[type=search]`.
const confine = prefixSelector({
  prefix: '.tl-root:not(#_#_)',
  transform: (_prefix, selector, prefixed) => (selector.includes('.tl-root') ? selector : prefixed),
});

export default { plugins: [unlayer, confine] };
