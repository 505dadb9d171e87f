#pragma once

#include <stdexcept>

namespace whorl {

/// A fault in a file, a case or a request. what() is UTF-8, for the user: the cause, and what to do.
class Error : public std::runtime_error {
public:
    using std::runtime_error::runtime_error;
};

/// The user stopped a job. Not an Error, so that a batch that goes on past bad files still stops.
class Cancelled : public std::exception {
public:
    const char* what() const noexcept override { return "cancelled"; }
};

} // namespace whorl
