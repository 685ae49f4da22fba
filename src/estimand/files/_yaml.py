"""YAML settings that remember the line of each entry."""

from dataclasses import dataclass, field
from typing import Any

import yaml

from ._faults import CourseError, Place, Remark, Remarks

Keys = tuple[str | int, ...]


@dataclass
class Yaml:
    """`repeats` names each key that YAML has dropped in favour of a later one."""

    start: Place
    values: dict[str, Any] = field(default_factory=dict)
    nodes: dict[Keys, yaml.Node] = field(default_factory=dict)
    lines: dict[Keys, int] = field(default_factory=dict)
    repeats: Remarks = field(default_factory=Remarks)

    @classmethod
    def parse(cls, text: str, start: Place) -> "Yaml":
        try:
            parsed = cls(start, yaml.load(text, yaml.CSafeLoader) or {})
        except yaml.MarkedYAMLError as error:
            mark = error.context_mark if "flow" in str(error.context) else error.problem_mark
            place = start.below(mark.line if mark else 0)
            raise CourseError(Remark(place, f"this is not valid YAML: {error.problem}")) from None
        if not isinstance(parsed.values, dict):
            raise CourseError(Remark(start, "these lines must be `name: value` settings"))
        parsed._index((), yaml.compose(text, yaml.CSafeLoader))
        return parsed

    def _index(self, keys: Keys, node: Any) -> None:
        self.nodes[keys] = node
        if isinstance(node, yaml.SequenceNode):
            for at, item in enumerate(node.value):
                self.lines[*keys, at] = item.start_mark.line
                self._index((*keys, at), item)
        elif isinstance(node, yaml.MappingNode):
            seen = set()
            for key, value in node.value:
                if key.value in seen:
                    message = f"{key.value} is set again below, and only that one counts"
                    self.repeats.add(self.place(*keys, key.value), message)
                seen.add(key.value)
                self.lines[*keys, key.value] = key.start_mark.line
                self._index((*keys, key.value), value)

    def place(self, *keys: str | int) -> Place:
        """The line of an entry, or of the nearest entry that would hold it."""
        while keys and keys not in self.lines:
            keys = keys[:-1]
        return self.start.below(self.lines.get(keys, 0))

    def get(self, *keys: str) -> Any:
        value: Any = self.values
        for key in keys:
            value = value.get(key) if isinstance(value, dict) else None
        return value
