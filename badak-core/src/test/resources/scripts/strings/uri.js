assertEquals(encodeURI("/a b?é=😀#"), "/a%20b?%C3%A9=%F0%9F%98%80#");
assertEquals(encodeURIComponent("/a&(b)"), "%2Fa%26(b)");
assertEquals(decodeURI("%2f%41%c3%a9"), "%2fAé");
assertEquals(decodeURIComponent("%2f%F0%9F%98%80"), "/😀");
assertEquals(escape("a é€+"), "a%20%E9%u20AC+");
assertEquals(unescape("%u20AC%e9%u12%zz%"), "€é%u12%zz%");

assertThrows(URIError, () => encodeURI("\ud800"), "URI malformed");
for (const malformed of ["%", "%4", "%zz", "%80", "%C3", "%C3a", "%C0%80", "%ED%A0%80", "%F4%90%80%80", "%F8%80"]) {
  assertThrows(URIError, () => decodeURIComponent(malformed), "URI malformed");
}
