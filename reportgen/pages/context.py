"""The context of a page whose view may look at other cases and pages."""

from dataclasses import dataclass

from reportgen.document.context import PageContext
from reportgen.project.project import Project


@dataclass(frozen=True)
class ProjectContext(PageContext):
    project: Project
