// The React package's exports, with their types written as JSON Schema so that one comparison serves all surfaces.
import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import ts from 'typescript';

export function reactExports(folder) {
  const { config } = ts.readConfigFile(join(folder, 'tsconfig.json'), ts.sys.readFile);
  const entry = join(folder, 'src/index.ts');
  const program = ts.createProgram([entry], ts.parseJsonConfigFileContent(config, ts.sys, folder).options);
  const checker = program.getTypeChecker();
  const isOurs = (symbol) => !symbol?.declarations?.[0]?.getSourceFile().fileName.includes('/node_modules/');
  const fieldsOf = (symbols, isOptional, within) => ({
    type: 'object',
    properties: Object.fromEntries(
      symbols.map(([name, symbol]) => [name, schemaOf(checker.getTypeOfSymbol(symbol), within)]),
    ),
    required: symbols.filter(([, symbol]) => !isOptional(symbol)).map(([name]) => name),
  });

  function schemaOf(type, outer = []) {
    const within = [...outer, type];
    if (type.isStringLiteral()) return { type: 'string', enum: [type.value] };
    if (type.flags & ts.TypeFlags.BooleanLike) return { type: 'boolean' };
    if (checker.isArrayType(type)) return { type: 'array', items: schemaOf(checker.getTypeArguments(type)[0], within) };
    if (type.isUnion() && isOurs(type.aliasSymbol)) {
      const parts = type.types.filter((part) => !(part.flags & ts.TypeFlags.Undefined));
      const words = parts.filter((part) => part.isStringLiteral()).map((part) => part.value);
      const others = parts.filter((part) => !part.isStringLiteral()).map((part) => schemaOf(part, within));
      const choices = [...(words.length > 0 ? [{ type: 'string', enum: words.sort() }] : []), ...others];
      const distinct = [...new Map(choices.map((choice) => [JSON.stringify(choice), choice])).values()];
      return distinct.length === 1 ? distinct[0] : { anyOf: distinct };
    }
    const isObject = type.flags & ts.TypeFlags.Object || type.isIntersection();
    if (!isObject || !isOurs(type.aliasSymbol ?? type.symbol) || outer.includes(type))
      // An element's type arguments change with React's own typings.
      return { type: checker.typeToString(type).replace(/^(ReactElement)<.*/, '$1') };
    const [call] = type.getCallSignatures();
    if (!call) {
      const fields = type.getProperties().map((field) => [field.name, field]);
      return fieldsOf(fields, (field) => field.flags & ts.SymbolFlags.Optional, within);
    }
    const parameters = call.parameters.map((parameter, i) => [`argument ${i + 1}`, parameter]);
    return {
      type: 'function',
      takes: fieldsOf(parameters, (parameter) => checker.isOptionalParameter(parameter.valueDeclaration), within),
      returns: schemaOf(call.getReturnType(), within),
    };
  }

  const names = checker.getExportsOfModule(checker.getSymbolAtLocation(program.getSourceFile(entry))).map((alias) => {
    const symbol = alias.flags & ts.SymbolFlags.Alias ? checker.getAliasedSymbol(alias) : alias;
    return symbol.flags & ts.SymbolFlags.Value
      ? [alias.name, schemaOf(checker.getTypeOfSymbol(symbol))]
      : [`type ${alias.name}`, schemaOf(checker.getDeclaredTypeOfSymbol(symbol))];
  });
  const { exports } = JSON.parse(readFileSync(join(folder, 'package.json'), 'utf8'));
  return { entries: Object.keys(exports), exports: Object.fromEntries(names) };
}
