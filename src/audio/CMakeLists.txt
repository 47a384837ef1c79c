kingsbreach_library(audio kb_sim lib::sound)
# 512 frames are 11 ms, under a tick. A page mixes between its pictures, and needs more in hand.
target_compile_definitions(kb_audio PRIVATE AUDIO_BUFFER_FRAMES=$<IF:$<BOOL:${EMSCRIPTEN}>,1024,512>)
