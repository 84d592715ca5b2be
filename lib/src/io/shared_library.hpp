#pragma once

#include <string>

namespace movetext::io {

/// A library that is loaded when it is first needed, and stays loaded. Linking a large library, with the dozens that
/// it needs in turn, would add milliseconds to the start of every run.
class SharedLibrary {
public:
    /// Converts to a pointer to whichever function it initialises.
    struct Symbol {
        void* address;
        template <class Function>
        operator Function*() const {
            return reinterpret_cast<Function*>(address);
        }
    };

    /// `need`, such as "reading a zip archive needs libarchive", opens the Error that a missing library or symbol
    /// gives.
    SharedLibrary(const std::string& name, int version, std::string need);

    /// Also searches the libraries that this one needs.
    Symbol find(const char* name) const;

private:
    void* required(void* address) const;

    std::string need_;
    void* handle_;
};

}  // namespace movetext::io
