"""Finds mistakes in a user's templates without running them, so that they are reported at once."""

from collections.abc import Iterator

import jinja2
from jinja2 import meta, nodes

from playpress.model.errors import InputError
from playpress.model.messages import Message, did_you_mean
from playpress.publish.rulebook.sources import OWN, Sources

_JINJA_NAMES = ("loop", "super", "self", "caller", "varargs", "kwargs")
_REFERENCES = (nodes.Extends, nodes.Include, nodes.Import, nodes.FromImport)


def holds_only_blocks(tree: nodes.Template) -> bool:
    """Whether a template is meant to extend the built-in one, though it does not say so."""
    printing = [node for node in tree.body if _prints(node)]
    return bool(printing) and all(isinstance(node, nodes.Block) for node in printing)


def proofread(
    environment: jinja2.Environment, sources: Sources, base: str, variables: list[str]
) -> None:
    """Refuse a name or block that nothing defines. `base` is built in."""
    trees: dict[str, nodes.Template] = {}
    _gather(OWN, environment, sources, trees)
    own_file, own = next(iter(trees.items()))
    if holds_only_blocks(own):
        _gather(base, environment, sources, trees)
    known = {*variables, *environment.globals, *_JINJA_NAMES}
    known.update(name for tree in trees.values() for name in _defined_names(tree))
    for file, tree in trees.items():
        for name in tree.find_all(nodes.Name) if sources.loaded[file] else ():
            if name.name not in known:
                hint = did_you_mean(name.name, known) or Message("template-names", names=variables)
                raise _mistake("template-no-variable", name.name, name, file, hint)
    if holds_only_blocks(own) or own.find(nodes.Extends):
        others = (tree for tree in trees.values() if tree is not own)
        blocks = sorted({block.name for tree in others for block in tree.find_all(nodes.Block)})
        for block in own.body:
            if isinstance(block, nodes.Block) and block.name not in blocks:
                hint = did_you_mean(block.name, blocks) or Message("template-names", names=blocks)
                raise _mistake("template-no-block", block.name, block, own_file, hint)


def _gather(
    name: str, environment: jinja2.Environment, sources: Sources, trees: dict[str, nodes.Template]
) -> None:
    """Parse a template and those that it names."""
    source, file, _ = sources.get_source(environment, name)
    if file in trees:
        return
    trees[file] = environment.parse(source, name, file)
    for node in trees[file].find_all(_REFERENCES):
        holder = nodes.Template([node])
        for other in filter(None, meta.find_referenced_templates(holder)):
            try:
                _gather(other, environment, sources, trees)
            except jinja2.TemplateNotFound:
                if not getattr(node, "ignore_missing", False):
                    raise _mistake("template-missing", other, node, file) from None


def _defined_names(tree: nodes.Template) -> Iterator[str]:
    """What a template sets anywhere, and what it uses only if it is defined."""
    yield from (name.name for name in tree.find_all(nodes.Name) if name.ctx != "load")
    yield from (macro.name for macro in tree.find_all(nodes.Macro))
    yield from (module.target for module in tree.find_all(nodes.Import))
    for imported in tree.find_all(nodes.FromImport):
        yield from (name if isinstance(name, str) else name[1] for name in imported.names)
    for guard in (*tree.find_all(nodes.Test), *tree.find_all(nodes.Filter)):
        if guard.name in ("defined", "undefined", "default") and isinstance(guard.node, nodes.Name):
            yield guard.node.name


def _prints(node: nodes.Node) -> bool:
    if isinstance(node, nodes.Output):
        return not all(isinstance(n, nodes.TemplateData) and n.data.isspace() for n in node.nodes)
    silent = (nodes.Import, nodes.FromImport, nodes.Macro, nodes.Assign, nodes.AssignBlock)
    return not isinstance(node, silent)


def _mistake(code: str, name: str, node: nodes.Node, file: str, hint: str = "") -> InputError:
    place = Message("template-line", file=file, line=node.lineno)
    return InputError(Message(code, name=name, hint=hint).at(place))
