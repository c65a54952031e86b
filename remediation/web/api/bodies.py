"""The bodies of the orders under /api/v1/. An unknown field is refused: it may be a typo."""

from dataclasses import replace
from typing import Annotated, Self

from pydantic import BaseModel, ConfigDict, Field, StrictBool, StringConstraints, ValidationError

from remediation.documents import parse_documents
from remediation.errors import BadInputError, TooLargeError
from remediation.model.orders import Order
from remediation.words import LONGEST_REASON, clip, printable

MAX_BYTES = 2**20  # the names of 2,000 rules take a fifth of it

Word = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1)]


class Body(BaseModel):
    model_config = ConfigDict(frozen=True, extra="forbid")

    reason: str = Field("", max_length=LONGEST_REASON)

    @classmethod
    def parse(cls, data: bytes) -> Self:
        if len(data) > MAX_BYTES:
            raise TooLargeError("the body is larger than the limit of 1 MB")
        try:
            documents = parse_documents(data)
        except BadInputError as error:
            raise BadInputError(f"the body: {error}") from None
        if len(documents) > 1 or not isinstance(documents[0], dict):
            raise BadInputError("the body: it must be one JSON object")
        try:
            return cls.model_validate(documents[0])
        except ValidationError as error:
            faults = (f"{'.'.join(map(str, e['loc']))}: {e['msg']}" for e in error.errors())
            raise BadInputError(clip(f"the body: {'; '.join(faults)}", 500)) from None

    def order(self, by: str) -> Order:
        return Order(by, printable(self.reason))


class PauseBody(Body):
    scope: str
    length: str = Field(alias="for")
    reason: Word = Field(max_length=LONGEST_REASON)


class PlannedBody(Body):
    plan: Word | None = Field(None, max_length=100)
    """A refusal repeats it, in the journal too."""

    def order(self, by: str) -> Order:
        return replace(super().order(by), plan_id=self.plan)


class ResumeBody(PlannedBody):
    scope: str
    """The command may leave it out. A pipeline that did so could end another's pause."""


class ItemsBody(PlannedBody):
    resource: str
    items: list[Word] = Field([], min_length=1)
    """Left out for all. An empty list is refused, since a script may have meant none."""

    def order(self, by: str) -> Order:
        keys = frozenset(item.lower() for item in self.items)
        return replace(super().order(by), items=keys)


class AcceptBody(ItemsBody):
    despite_intents: StrictBool = False

    def order(self, by: str) -> Order:
        return replace(super().order(by), despite_intents=self.despite_intents)
