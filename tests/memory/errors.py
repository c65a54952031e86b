"""The storage service's refusals, as its SDK raises them."""

from azure.core.exceptions import (
    HttpResponseError,
    ResourceExistsError,
    ResourceModifiedError,
    ResourceNotFoundError,
)

_ERRORS = {
    "BlobAlreadyExists": (409, ResourceExistsError),
    "BlobImmutableDueToPolicy": (409, ResourceExistsError),
    "BlobNotFound": (404, ResourceNotFoundError),
    "ConditionNotMet": (412, ResourceModifiedError),
    "ContainerAlreadyExists": (409, ResourceExistsError),
    "ContainerNotFound": (404, ResourceNotFoundError),
    "EntityAlreadyExists": (409, ResourceExistsError),
    "InvalidBlobType": (409, ResourceExistsError),
    "LeaseAlreadyPresent": (409, ResourceExistsError),
    "LeaseIdMismatchWithBlobOperation": (412, HttpResponseError),
    "LeaseIdMismatchWithLeaseOperation": (409, ResourceExistsError),
    "LeaseIdMissing": (412, HttpResponseError),
    "LeaseLost": (412, HttpResponseError),
    "MessageNotFound": (404, ResourceNotFoundError),
    "PopReceiptMismatch": (400, HttpResponseError),
    "QueueAlreadyExists": (409, ResourceExistsError),
    "QueueNotFound": (404, ResourceNotFoundError),
    "ResourceNotFound": (404, ResourceNotFoundError),
    "TableAlreadyExists": (409, ResourceExistsError),
    "TableNotFound": (404, ResourceNotFoundError),
    "UpdateConditionNotSatisfied": (412, ResourceModifiedError),
}


def refusal(code):
    status, type_ = _ERRORS[code]
    error = type_(code)
    error.status_code, error.error_code = status, code
    return error
