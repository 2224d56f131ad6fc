"""What the compiler's and the library's commonest complaints mean, in a beginner's words."""

import re

# The first whose pattern is in the message, or in the line that it quotes, is the one given.
ADVICE = {
    r"'(True|False)' was not declared": "In C++ they are true and false, in small letters.",
    r"'elif' was not declared": "In C++ it is `else if`.",
    r"invalid preprocessing directive|stray '#'": "A comment begins with //.",
    r"qualified-id in declaration|function-definition is not allowed|expected '\}' at end": "A } is missing, above this line.",
    r"could not convert '\(\(void\)0": "Two values go in braces, not brackets: {x, y}.",
    r"narrowing conversion.*'double' to 'float'": "A number such as 0.5 is a `double`. For a `float`, write 0.5F.",
    r"(unique|shared)_ptr.*has no member named|which is of pointer type": "This is a pointer, so use -> in place of the dot.",
    r"base operand of '->' has non-pointer": "This is not a pointer, so use a dot in place of ->.",
    r"use of deleted function 'std::unique_ptr": "An object cannot be copied. In a loop or a lambda, write `const auto&`.",
    r"from type '\w+ \(\w+::\)\(|invalid use of (non-static )?member function": "To call a function, put () after its name.",
    r"expected primary-expression before '\.'": "After the name of a type, write :: and not a dot, as in Key::left.",
    r"comparison between pointer and integer": "One letter goes in single quotes, as in '.'.",
    r"void value not ignored": "A lambda must `return` its answer.",
    r"no return statement|control reaches end": "Every way through this function must end with `return` and a value.",
    r"(push_back|appear_at|move_by)\((?!<brace)[^()]*, ": "It takes one thing. Put the two values in braces: ({x, y}).",
    r"Power>::push_back\(<brace": "A Power is {&kind, time}. The & is needed.",
    r"convert '?int'? to '.*string_view|from 'int' to '.*string_view": "Text goes in double quotes.",
    r"discards qualifiers": "Something `const` is being changed. To change a loop's items, drop the `const` and keep the &.",
    r"is private within this context": "Only its own class may touch that. Use the function that the lesson names.",
    r"request for member '\w+' in .*non-class type": "If this is a list of members, a comma is missing on the line before.",
    r"(?s)no matching function for call to '(\w+)::\1\(.*spawn<": "What you give to spawn must match the object's constructor. Compare it with the lesson's.",
    r"found ':' in nested-name-specifier": "A loop's variable needs a type, as in `for (const auto& item : items)`.",
    r"'this' was not captured": "Begin the lambda with [this], so that it can use its object's functions.",
    r"(?s)conversion from 'double' to .*\bseconds\(": "seconds takes a whole number. For 1.5, write milliseconds(1500).",
    r"designated initializers cannot be used with a non-aggregate": "A list of attacks needs double braces: {{.count = 3}}.",
    r"designator order": "The members must be in the order in which their struct, and the lesson's table, list them.",
    r"assignment used as truth value|lvalue required as left operand": "One = changes a variable. To compare, write ==.",
    r"expected '[;,]'": "The end of this line, or of the one before, is probably missing its ;.",
    r"was not declared in this scope": "Check its spelling. A new variable needs a type first, as in `const float x = 1;`.",
    r"__(n|pos) \(which is|__n < this->size|__idx < size": "An index is past the end of a list. They count from 0, so the last is one less than the size: check < against <=.",
}


def advised(message: str) -> str:
    advice = next((words for pattern, words in ADVICE.items() if re.search(pattern, message)), None)
    return f"{message}\n\n{advice}" if advice else message
