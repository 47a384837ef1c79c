// The WebSocket to a party's host or relay. The game takes its messages a frame at a time.
const State = { OPENING: 0, OPEN: 1, CLOSED: 2 }; // As in src/net/web/web_socket.h.

export class Socket {
  socket = null;
  messages = [];

  open(url) {
    this.close();
    try {
      this.socket = new WebSocket(url);
    } catch (error) { // An HTTPS page may not open a plain one.
      console.log(error.message);
      return;
    }
    this.socket.binaryType = 'arraybuffer';
    this.socket.onmessage = ({ data }) => {
      if (data.byteLength > 0) this.messages.push(new Uint8Array(data));
    };
  }

  close() {
    if (this.socket) {
      this.socket.onmessage = null;
      this.socket.close();
    }
    this.socket = null;
    this.messages = [];
  }

  state() {
    if (this.messages.length > 0 || this.socket?.readyState === WebSocket.OPEN) return State.OPEN;
    return this.socket?.readyState === WebSocket.CONNECTING ? State.OPENING : State.CLOSED;
  }

  send(bytes) {
    if (this.socket?.readyState === WebSocket.OPEN) this.socket.send(bytes);
  }

  take() {
    return this.messages.shift() ?? new Uint8Array();
  }
}
