#pragma once

#include "core/flow/solver/arguments.h"

namespace assayer::flow {

class Interpreter;

/// Carries out calls of what the bundle does not define, by their models.
///
/// library.cpp finds the model and calls back into the bundle's functions, library_io.cpp has the sources and sinks,
/// and library_data.cpp what works on text and collections.
class Library {
public:
    explicit Library(Interpreter& interpreter);

    Value call(Value callee, const Arguments& arguments, Site site, bool constructs);
    Value callMethod(Value receiver, std::string_view key, const Arguments& arguments, Site site, bool constructs);
    /// The argument of a function that nothing in the bundle calls.
    Value unknownArgument(const Node& parameter, bool fromUser, Site site);

private:
    struct Invocation {
        std::string_view name;
        const Model& model;
        Value receiver; ///< Null for a plain function.
        const Arguments& arguments;
        Site site;

        /// What the call works on: the receiver of a method, or else the first argument.
        Value subject() const { return receiver ? receiver : arguments.at(0); }
        /// The arguments besides the subject.
        Value operand(std::size_t position) const { return arguments.at(receiver ? position : position + 1); }
    };

    // library.cpp
    const Model* methodModel(Value receiver, std::string_view key, const Arguments& arguments) const;
    Value invoke(std::string_view name, const Model* model, Value receiver, const Arguments& arguments, Site site,
                 bool constructs);
    Value unmodelled(std::string_view name, Value receiver, const Arguments& arguments, Site site, bool constructs);
    Value perform(const Invocation& call);
    /// Calls each function among the arguments.
    Value callBack(const Arguments& arguments, const Values& given, Site site);
    Value then(const Invocation& call);
    Value import(const Invocation& call);
    Value each(const Invocation& call);
    Value promise(const Invocation& call);
    Value apply(const Invocation& call);
    Value option(const Invocation& call);
    Value parsedOptions(Site site);

    // library_io.cpp
    Roles rolesOf(const Invocation& call);
    Value request(const Invocation& call);
    Value client(const Invocation& call);
    Value configure(const Invocation& call);
    Value handleOf(const Invocation& call, const Roles& roles);
    void fill(Object* handle, const Roles& roles, const Invocation& call);
    Value process(const Invocation& call);
    Value evaluateText(const Invocation& call);
    Value file(const Invocation& call);
    Value open(const Invocation& call, const Roles& roles);
    Value output(const Invocation& call);
    void writeTo(Value stream, Value content, const Invocation& call);

    // library_data.cpp
    Value transform(const Invocation& call);
    /// A serialised record is unknown text, but for the fields that say whom it is for.
    Value withRecipients(Value record, Value serialised);
    Value decode(const Invocation& call);
    Value joinPath(const Invocation& call);
    Value format(const Invocation& call);
    Value joinItems(const Invocation& call);
    Value split(const Invocation& call);
    Value replace(const Invocation& call);
    Value collection(const Invocation& call);
    Value get(const Invocation& call);
    Value pairs(const Invocation& call);
    Value update(const Invocation& call, Value target, std::size_t firstSource);

    Interpreter& in_;
    Heap& heap_;
    std::map<std::string, Value> options_; ///< Those declared for the command line since it was last parsed.
    std::map<const syntax::Unit*, Value> parsedIn_;
    std::map<const Datum*, Values> settled_;  ///< By its `resolve` function, what a promise was resolved with.
    std::map<const Datum*, Values> children_; ///< By its result, the words of a program that may yet be fed.
    std::map<std::string, Values> listeners_; ///< By the name of their event.
    std::map<const Datum*, std::pair<Value, Arguments>> bound_;
};

} // namespace assayer::flow
