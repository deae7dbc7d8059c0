"""A site's own blocks. They see only the documented variables, so the theme is free to change around them."""

import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from jinja2 import DictLoader, Environment, TemplateSyntaxError, nodes
from markupsafe import Markup

from reportgen.problems import InputError, Position, Problems, quoted, refusal, suggestion

BLOCKS = {
    ".html": ("head", "logo", "before_content", "after_content", "footer"),
    ".md": ("before_content", "after_content", "footer"),
}


class Override:
    def __init__(self, path: Path, text: str, make_environment: Callable[[type[Environment]], Environment]) -> None:
        from jinja2.sandbox import SandboxedEnvironment

        self.path = path
        environment = make_environment(SandboxedEnvironment)
        environment.loader = DictLoader({})
        # Neither gives the same bytes twice.
        del environment.globals["lipsum"], environment.filters["random"]
        with self._located():
            self._check(environment.parse(text))
            code = environment.compile(text, path.name, str(path))
            self._template = environment.template_class.from_code(environment, code, environment.make_globals(None))

    def render(self, variables: dict[str, Any]) -> dict[str, Markup]:
        context = self._template.new_context(variables)
        with self._located():
            try:
                return {name: Markup("".join(block(context)).strip()) for name, block in self._template.blocks.items()}
            except Exception:
                # Gives the traceback the template's own line numbers.
                self._template.environment.handle_exception()

    def _check(self, tree: nodes.Template) -> None:
        problems, known = Problems(), BLOCKS[self.path.suffix]
        for node in tree.body:
            position = Position(str(self.path), node.lineno)
            if isinstance(node, nodes.Block):
                if node.name not in known:
                    problems.add(position, f"there is no block {quoted(node.name)}; {suggestion(node.name, known)}")
            elif not all(
                isinstance(part, nodes.TemplateData) and not part.data.strip()
                for part in getattr(node, "nodes", [node])
            ):
                problems.add(
                    position,
                    "only blocks are read here; put this inside {% block footer %}…{% endblock %}, or remove it",
                )
        problems.raise_any()

    @contextmanager
    def _located(self) -> Iterator[None]:
        try:
            yield
        except InputError:
            raise
        except TemplateSyntaxError as error:
            raise refusal(Position(str(self.path), error.lineno), f"{error.message} Correct the template.") from error
        except Exception as error:
            lines = [
                frame.lineno for frame in traceback.extract_tb(error.__traceback__) if frame.filename == str(self.path)
            ]
            position = Position(str(self.path), (lines[-1] if lines else None) or 1)
            raise refusal(
                position, f"{error}; a block may use title, site_title, language, root and asset()"
            ) from error
