"""The page's forms, read from its HTML and sent as a browser with no JavaScript would."""

import json
from dataclasses import dataclass, field
from html.parser import HTMLParser


@dataclass
class Control:
    """A button, with the rest of its form."""

    path: str
    code: str
    hidden: dict
    fields: dict
    """By name: what it shows, and its choices if it has any."""
    is_setting: bool

    @property
    def label(self):
        return json.loads(self.code)[0]

    def press(self, client, **filled):
        data = {name: shown for name, (shown, _) in self.fields.items()} | self.hidden | {"button": self.code}
        data |= {f"field.{slot}": value for slot, value in filled.items()}
        return client.post("/", data=data | {"once": ""}, headers={"X-Requested-With": "fetch"})


@dataclass
class _Form:
    is_setting: bool
    codes: list = field(default_factory=list)
    hidden: dict = field(default_factory=dict)
    fields: dict = field(default_factory=dict)


class _Reader(HTMLParser):
    def __init__(self):
        super().__init__()
        self.forms, self.pieces, self._lent, self._select = [], [], {}, None

    def handle_starttag(self, tag, attributes):
        given = dict(attributes)
        name, value = given.get("name", ""), given.get("value", "")
        if tag == "form":
            self.forms.append(
                _Form("setting" in given.get("class", ""), fields=self._lent.pop(given.get("id"), {}))
            )
        elif tag == "a" and given.get("class") == "piece":
            self.pieces.append(given["href"])
        elif name == "button":
            self.forms[-1].codes.append(value)
        elif given.get("type") == "hidden":
            self.forms[-1].hidden[name] = value
        elif given.get("type") == "checkbox" and name:
            fields = self._lent.setdefault(given["form"], {}) if "form" in given else self.forms[-1].fields
            fields.setdefault(name, [[], []])[1].append(value)
        elif name.startswith("field."):
            self._select = self.forms[-1].fields[name] = [value, []]
        elif tag == "option" and self._select and not self.is_past_fields():
            self._select[1].append(value)
            if "selected" in given or not self._select[0]:
                self._select[0] = value

    def is_past_fields(self):
        return not any(self._select is each for each in self.forms[-1].fields.values())


def read(client, path):
    """The controls of a view, and the addresses of its pieces."""
    response = client.get(path)
    assert response.status_code == 200, path
    (reader := _Reader()).feed(response.text)
    controls = [Control(path, c, f.hidden, f.fields, f.is_setting) for f in reader.forms for c in f.codes]
    return controls, reader.pieces


def control(client, path, label, slot=None):
    """The first with this label, and with this field if one is named."""
    found = (each for each in read(client, path)[0] if each.label == label)
    return next(each for each in found if not slot or f"field.{slot}" in each.fields)


def labels(client, path):
    return [each.label for each in read(client, path)[0]]
