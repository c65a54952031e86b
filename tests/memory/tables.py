"""The table SDK's clients over dictionaries, cut down to the calls that the bot and the tests make.

A filter is comparisons with parameters, joined by `and`. Every write replaces the whole entity.
"""

import itertools
import operator
import threading

from tests.memory.errors import refusal


class _Entity(dict):
    def __init__(self, columns, etag):
        super().__init__(columns)
        self.metadata = {"etag": etag}


class TableService:
    def __init__(self):
        self.tables = {}
        self.lock = threading.RLock()
        self.etags = map(str, itertools.count(1))

    def get_table_client(self, name):
        return TableClient(self, name)

    def delete_table(self, name):
        self.tables.pop(name, None)


class TableClient:
    url = "memory://memory"

    def __init__(self, service, name):
        self._service, self._name = service, name

    def create_table(self):
        with self._service.lock:
            if self._name in self._service.tables:
                raise refusal("TableAlreadyExists")
            self._service.tables[self._name] = {}

    def get_entity(self, *key):
        with self._service.lock:
            if key not in self._entities:
                raise refusal("ResourceNotFound")
            return _Entity(*self._entities[key])

    def query_entities(self, query_filter, *, parameters, select=None, results_per_page=None):
        terms = [term.split() for term in query_filter.split(" and ")]
        tests = [(name, getattr(operator, how), parameters[at[1:]]) for name, how, at in terms]
        with self._service.lock:
            found = sorted(
                (key, columns, etag)
                for key, (columns, etag) in self._entities.items()
                if all(name in columns and how(columns[name], it) for name, how, it in tests)
            )
        for _, columns, etag in found:
            yield _Entity({name: columns.get(name) for name in select or columns}, etag)

    def upsert_entity(self, entity, *, mode=None):
        with self._service.lock:
            self._entities[_key(entity)] = dict(entity), next(self._service.etags)

    def create_entity(self, entity):
        with self._service.lock:
            if _key(entity) in self._entities:
                raise refusal("EntityAlreadyExists")
            self.upsert_entity(entity)

    def update_entity(self, entity, *, mode, etag, match_condition):
        with self._service.lock:
            if self.get_entity(*_key(entity)).metadata["etag"] != etag:
                raise refusal("UpdateConditionNotSatisfied")
            self.upsert_entity(entity)

    def delete_entity(self, *key, etag=None, match_condition=None):
        """As in the SDK, what is not there is no error."""
        with self._service.lock:
            if key in self._service.tables.get(self._name, {}):
                if etag not in (None, self._entities[key][1]):
                    raise refusal("UpdateConditionNotSatisfied")
                del self._entities[key]

    @property
    def _entities(self):
        if self._name not in self._service.tables:
            raise refusal("TableNotFound")
        return self._service.tables[self._name]


def _key(entity):
    return entity["PartitionKey"], entity["RowKey"]
