#pragma once

namespace clove::shape {

__extension__ using Wide = __int128;

}  // namespace clove::shape
